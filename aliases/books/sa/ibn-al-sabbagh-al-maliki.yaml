- id: al-fusul-al-muhimma-fi-marifat-al-aimma
  name:
    ar: الفصول المهمة في معرفة الأئمة
    en: al-Fusul al-Muhimma fi Ma'rifat al-A'imma
    translit: al-Fuṣūl al-muhimmah fī maʻrifat al-aʼimmah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1271
      for:
        - name
        - author
    - work: hadiyya
      at: 1/732
      for:
        - name
        - author
    - work: kahhala
      at: 7/178
      for:
        - author
    - work: fihrist
      at: work_893
      for:
        - name
        - author
  review:
    status: model-labelled
