- id: sahih-muslim
  name:
    ar: صحيح مسلم
    en: Sahih Muslim
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المسند الصحيح
    full-title:
      - المسند الصحيح المختصر بنقل العدل عن العدل إلى رسول الله
    popular-name:
      - مسلم
      - مسلم شريف
  editions:
    - shamela: 1727
      editor: محمد فؤاد عبد الباقي
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 711
      publisher: التركية
  review:
    status: model-labelled

- id: al-tamyiz-muslim
  name:
    ar: التمييز
    en: al-Tamyiz
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6048
  review:
    status: model-labelled

- id: al-kuna-wa-al-asma-muslim
  name:
    ar: الكنى والأسماء
    en: al-Kuna wa al-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 7340
  review:
    status: model-labelled
