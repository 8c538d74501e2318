- id: al-jawanib-al-sawtiyya-fi-kutub-al-ihtijaj-li-al-qiraat
  name:
    ar: الجوانب الصوتية في كتب الاحتجاج للقراءات
    en: al-Jawanib al-Sawtiyya fi Kutub al-Ihtijaj li-l-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 37680
      publisher: دار الغوثاني للدراسات القرآنية
      place: دمشق
      year: 1427/2006
  review:
    status: model-labelled
