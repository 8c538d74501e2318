- id: al-husun-al-mania-fi-tabaqat-al-shia
  name:
    ar: الحصون المنيعة في طبقات الشيعة
    en: al-Husun al-Mani'a fi Tabaqat al-Shi'a
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/198
      for:
        - name
        - author
  review:
    status: model-labelled

- id: samir-al-hadir-wa-anis-al-musafir
  name:
    ar: سمير الحاضر وأنيس المسافر
    en: Samir al-Hadir wa-Anis al-Musafir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/198
      for:
        - name
        - author
  review:
    status: model-labelled
