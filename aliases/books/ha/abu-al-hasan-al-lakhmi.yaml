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
      editor: أحمد عبد الكريم نجيب
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1432/2011
      volumes: 14
  ids:
    openiti: 0478AbuHasanLakhmi.Tabsira
  sources:
    - work: hadiyya
      at: 1/692
      for:
        - name
        - author
  review:
    status: model-labelled
