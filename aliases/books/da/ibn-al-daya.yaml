- id: al-mukafaa-li-ibn-al-daya
  name:
    ar: المكافأة لابن الداية
    en: al-Mukafa'a li-Ibn al-Daya
    translit: al-Mukāfaʼah li-Ibn al-Dāyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0340IbnDaya.Mukafaa
  sources:
    - work: fihrist
      at: work_6017
      for:
        - name
        - author
    - work: openiti
      at: 0340IbnDaya.Mukafaa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-kitab-al-thamara
  name:
    ar: تفسير كتاب الثمرة
    en: Tafsir Kitab al-Thamara
    translit: Tafsīr Kitāb al-Thamarah
  genres:
    - exact-sciences
  prominence: 1
  ids:
    openiti: 0340IbnDaya.TafsirKitabThamara
  sources:
    - work: openiti
      at: 0340IbnDaya.TafsirKitabThamara
      for:
        - name
        - author
  review:
    status: model-labelled
