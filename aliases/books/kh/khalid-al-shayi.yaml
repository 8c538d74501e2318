- id: istidrak-wa-taqib-ala-al-shaykh-shuayb-al-arnaut
  name:
    ar: استدراك وتعقيب على الشيخ شعيب الأرنؤوط في تأويله بعض أحاديث الصفات
    en: Istidrak wa-Ta'qib ala al-Shaykh Shu'ayb al-Arna'ut
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 122231
      publisher: دار بلنسية
      year: 1419
  review:
    status: model-labelled
