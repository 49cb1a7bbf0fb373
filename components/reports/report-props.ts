import type { ActivityReport } from '@/lib/store/reports/activity-report';

export interface ReportProps {
  report: ActivityReport;
  courseId: string;
}
