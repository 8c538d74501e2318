- id: tarikh-al-birzali
  name:
    ar: تاريخ البرزالي
    en: Tarikh al-Birzali
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - المقتفي لتاريخ أبي شامة
  editions:
    - shamela: 28
      editor: تدمري
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 1161
      editor: العثيمين
  review:
    status: model-labelled

- id: mashyakhat-abi-bakr-ibn-abd-al-daim
  name:
    ar: مشيخة أبي بكر بن عبد الدائم
    en: Mashyakhat Abi Bakr ibn Abd al-Da'im
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5724
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0739Birzali.Mashyakha
  review:
    status: model-labelled

- id: mashyakhat-ibn-jamaa
  name:
    ar: مشيخة ابن جماعة
    en: Mashyakhat Ibn Jama'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30327
      editor: موفق بن عبد القادر
      publisher: دار الغرب الإسلامي
  review:
    status: model-labelled
