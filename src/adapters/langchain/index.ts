export { collectReviews } from './collect.js';
export { fromReview, toReviewResponse, type ReviewResponse } from './review.js';
