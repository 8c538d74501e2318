- id: mafatih-al-aghani-fi-al-qiraat-wa-al-maani
  name:
    ar: مفاتيح الأغاني في القراءات والمعاني
    en: Mafatih al-Aghani fi al-Qira'at wa-l-Ma'ani
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 21819
      editor: عبد الكريم مصطفى مدلج
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0563AbuCalaKirmani.MafatihAghani
  sources:
    - work: kashf
      at: 2/1755
      for:
        - name
        - author
    - work: kahhala
      at: 11/173
      for:
        - name
        - author
  review:
    status: model-labelled
