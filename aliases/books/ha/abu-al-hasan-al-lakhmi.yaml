- id: al-tabsira-al-lakhmi
  name:
    ar: التبصرة
    en: al-Tabsira
    translit: al-Tabṣirah
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14591
  ids:
    openiti: 0478AbuHasanLakhmi.Tabsira
  review:
    status: model-labelled
