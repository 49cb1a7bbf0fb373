'use client';

// The player's picture takes its messages from a context, which a server component lacks.
export { HintPicture as LessonPicture } from '@/components/question/hint-picture';
