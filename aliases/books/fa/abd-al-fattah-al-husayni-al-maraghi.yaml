- id: al-anawin-al-fiqhiyya
  name:
    ar: العناوين الفقهية
    en: al-Anawin al-Fiqhiyya
    translit: al-ʻAnāwīn al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 1
  ids:
    openiti: 1250CabdFattahHusayniMaraghi.Canawin
  sources:
    - work: openiti
      at: 1250CabdFattahHusayniMaraghi.Canawin
      for:
        - name
        - author
  review:
    status: model-labelled
