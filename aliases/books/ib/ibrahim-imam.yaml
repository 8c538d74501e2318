- id: al-mukhaddirat-akhtar-muawwiqat-al-tanmiya
  name:
    ar: المخدرات أخطر معوقات التنمية
    en: al-Mukhaddirat Akhtar Mu'awwiqat al-Tanmiya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8907
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled

- id: dirasat-fi-al-fann-al-suhufi
  name:
    ar: دراسات في الفن الصحفي
    en: Dirasat fi al-Fann al-Suhufi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 11735
      publisher: مكتبة الأنجلو المصرية
      volumes: 1
  review:
    status: model-labelled

- id: dawr-al-ilam-fi-al-tadamun-al-islami
  name:
    ar: دور الإعلام في التضامن الإسلامي
    en: Dawr al-I'lam fi al-Tadamun al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10245
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled
