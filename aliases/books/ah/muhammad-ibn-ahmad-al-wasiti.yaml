- id: fadail-al-bayt-al-muqaddas-muhammad-ibn-ahmad-al-wasiti
  name:
    ar: فضائل البيت المقدس
    en: Fada'il al-Bayt al-Muqaddas
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 329
      editor: أبو المنذر عمرو بن عبد العظيم بن نيازي شريف الحويني
      publisher: مركز بيت المقدس للدراسات التوثيقية
      year: 1431/2010
  sources:
    - work: shamela
      at: "329"
      for:
        - name
        - author
  review:
    status: model-labelled
