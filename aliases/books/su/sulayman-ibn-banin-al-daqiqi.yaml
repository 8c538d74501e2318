- id: ittifaq-al-mabani-wa-iftiraq-al-maani
  name:
    ar: اتفاق المباني وافتراق المعاني
    en: Ittifaq al-Mabani wa-Iftiraq al-Ma'ani
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7046
      editor: يحيى عبد الرؤوف جبر
      publisher: دار عمار
  ids:
    openiti: 0613IbnBaninDaqiqiNahwi.IttifaqMabani
  review:
    status: model-labelled
