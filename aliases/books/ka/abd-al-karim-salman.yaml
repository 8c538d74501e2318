- id: siyahat-al-khidiwi
  name:
    ar: سياحة الخديوي في أقاليم مصر البحرية والقبلية
    en: Siyahat al-Khidiwi fi Aqalim Misr al-Bahriyya wa-l-Qibliyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/315
      for:
        - name
        - author
  review:
    status: model-labelled
