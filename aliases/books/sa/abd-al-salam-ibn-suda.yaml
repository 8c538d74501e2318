- id: ithaf-al-mutali
  name:
    ar: إتحاف المطالع بوفيات أعلام القرن الثالث عشر والرابع
    en: Ithaf al-Mutali
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 120139
      editor: محمد حجي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1417/1997
      volumes: 2
  ids:
    openiti: 1400IbnSuda.IthafMatalic
  review:
    status: model-labelled
