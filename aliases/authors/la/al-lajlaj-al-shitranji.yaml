id: al-lajlaj-al-shitranji
name:
  ar: اللجلاج الشطرنجي
  en: al-Lajlaj al-Shitranji
  translit: al-Lajlāj al-Shiṭranjī
died: 4th century
prominence: 1
aliases:
  full:
    - محمد بن عبيد الله
  kunya:
    - أبو الفرج
sources:
  - work: kahhala
    at: 10/279
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 2/17
    for:
      - name
review:
  status: model-labelled
