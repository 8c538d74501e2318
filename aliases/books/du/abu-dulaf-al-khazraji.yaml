- id: al-risala-al-ula-li-abi-dulaf-al-khazraji
  name:
    ar: الرسالة الأولى لأبي دلف الخزرجي
    en: al-Risala al-Ula li-Abi Dulaf al-Khazraji
    translit: al-Risālah al-ūlá li-Abī Dulaf al-Khazrajī
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: misar-b-muhelhil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-thaniya-li-abi-dulaf-al-khazraji
  name:
    ar: الرسالة الثانية لأبي دلف الخزرجي
    en: al-Risala al-Thaniya li-Abi Dulaf al-Khazraji
    translit: al-Risālah al-thāniyah li-Abī Dulaf al-Khazrajī
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: misar-b-muhelhil
      for:
        - name
        - author
  review:
    status: model-labelled
