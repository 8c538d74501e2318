id: ishaq-ibn-sulayman-al-israili
name:
  ar: إسحاق بن سليمان الإسرائيلي
  en: Ishaq ibn Sulayman al-Isra'ili
died: about 320
prominence: 2
tradition: jewish
regions:
  - ifriqiya
aliases:
  exonym:
    - Isaac Israeli
ids:
  openiti: 0320Israili
sources:
  - work: kahhala
    at: 2/234
    for:
      - name
    says:
      died: 320
  - work: hadiyya
    at: 1/199
    for:
      - name
    says:
      died: 320
review:
  status: model-labelled
