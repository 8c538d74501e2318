- id: al-tuhaf-wa-al-hadaya
  name:
    ar: التحف والهدايا
    en: al-Tuhaf wa-l-Hadaya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5429
  review:
    status: model-labelled

- id: hamasat-al-khalidiyyayn
  name:
    ar: حماسة الخالديين
    en: Hamasat al-Khalidiyyayn
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الأشباه والنظائر من أشعار المتقدمين والجاهليين والمخضرمين
  editions:
    - shamela: 10806
      editor: محمد علي دقة
      publisher: وزارة الثقافة
      year: 1995 CE
      volumes: 1
  review:
    status: model-labelled
