- id: athar-al-sanadid
  name:
    ar: آثار الصناديد
    en: Athar al-Sanadid
  language: ur
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Remnants of Ancient Heroes
  review:
    status: model-labelled

- id: asbab-i-baghawat-i-hind
  name:
    ar: أسباب بغاوت هند
    en: Asbab-i Baghawat-i Hind
  language: ur
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Causes of the Indian Revolt
  review:
    status: model-labelled

- id: jala-al-qulub-bi-dhikr-al-mahbub
  name:
    ar: جلاء القلوب بذكر المحبوب
    en: Jala al-Qulub bi-Dhikr al-Mahbub
  language: ur
  genres:
    - sira
  prominence: 1
  sources:
    - work: fihrist
      at: work_10965
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
