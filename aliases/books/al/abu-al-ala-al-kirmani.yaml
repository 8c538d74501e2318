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
  ids:
    openiti: 0563AbuCalaKirmani.MafatihAghani
  review:
    status: model-labelled
