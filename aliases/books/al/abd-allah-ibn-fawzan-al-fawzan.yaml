- id: al-ahadith-al-warida-fi-qiraat-surat-al-kahf
  name:
    ar: الأحاديث الواردة في قراءة سورة الكهف يوم الجمعة
    en: al-Ahadith al-Warida fi Qira'at Surat al-Kahf
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 17050
      publisher: دار ابن الجوزي
      year: 1431
  review:
    status: model-labelled

- id: al-mihna-wa-atharuha-fi-manhaj-al-imam-ahmad-al-naqdi
  name:
    ar: المحنة وأثرها في منهج الإمام أحمد النقدي
    en: al-Mihna wa-Atharuha fi Manhaj al-Imam Ahmad al-Naqdi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17069
      publisher: دار ابن الجوزي
      year: 1431
  review:
    status: model-labelled
