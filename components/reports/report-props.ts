import type { ActivityReport } from '@/lib/store/reports/activity-report';

export interface ReportProps<Report = ActivityReport> {
  report: Report;
  courseId: string;
}
