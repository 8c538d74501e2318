id: diya-al-din-al-razi
name:
  ar: ضياء الدين الرازي
  en: Diya al-Din al-Razi
  translit: Ḍiyāʼ al-Dīn al-Rāzī
died: about 559
prominence: 2
school: shafii
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - عمر بن الحسين بن الحسن
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 7/282
    for:
      - name
    says:
      died: alive before 559
  - work: hadiyya
    at: 1/784
    for:
      - name
    says:
      died: 559
review:
  status: model-labelled
