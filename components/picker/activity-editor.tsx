'use client';

import type { ReactNode } from 'react';
import { callApi } from '@/components/ui/api';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import { PlanForm } from './plan-form';

interface ActivityEditorProps {
  token: string;
  activity: ActivityPlan & { id: string };
  reportPath: string;
}

export function ActivityEditor({ token, activity, reportPath }: ActivityEditorProps): ReactNode {
  const save = async (plan: ActivityPlan): Promise<void> => {
    await callApi(token, `assign/activities/${activity.id}`, plan);
    location.assign(reportPath);
  };
  return <PlanForm token={token} stored={activity} onSubmit={save} />;
}
