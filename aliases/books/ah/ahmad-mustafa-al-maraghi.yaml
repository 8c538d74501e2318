- id: tafsir-al-maraghi
  name:
    ar: تفسير المراغي
    en: Tafsir al-Maraghi
    translit: Tafsīr al-Marāghī
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 23608
  ids:
    openiti: 1371AhmadMustafaMaraghi.Tafsir
  review:
    status: model-labelled

- id: al-hisba-fi-al-islam-ahmad-mustafa-al-maraghi
  name:
    ar: الحسبة في الإسلام
    en: al-Hisba fi al-Islam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132424
  review:
    status: model-labelled

- id: ulum-al-balagha
  name:
    ar: علوم البلاغة
    en: Ulum al-Balagha
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 9997
  review:
    status: model-labelled
