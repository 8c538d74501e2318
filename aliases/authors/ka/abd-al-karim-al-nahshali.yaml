id: abd-al-karim-al-nahshali
name:
  ar: عبد الكريم النهشلي
  en: Abd al-Karim al-Nahshali
died: 405
prominence: 1
regions:
  - ifriqiya
aliases:
  known-as:
    - النهشلي القيرواني
  full:
    - عبد الكريم بن إبراهيم
  kunya:
    - أبو محمد
  nisba:
    - النهشلي
    - القيرواني
ids:
  shamela: 2703
  openiti: 0405CabdKarimNahshaliQayrawani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
