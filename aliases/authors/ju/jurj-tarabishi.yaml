id: jurj-tarabishi
name:
  ar: جورج طرابيشي
  en: Jurj Tarabishi
died: 1437
prominence: 2
regions:
  - syria
  - europe
aliases:
  exonym:
    - Georges Tarabichi
review:
  status: model-labelled
