- id: funun-al-tahrir-al-suhufi
  name:
    ar: فنون التحرير الصحفي بين النظرية والتطبيق المقال الصحفي
    en: Funun al-Tahrir al-Suhufi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10543
      publisher: مكتبة الأنجلو المصرية
      volumes: 1
  review:
    status: model-labelled
