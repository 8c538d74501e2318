- id: al-badi-fi-al-nahw-li-ali-ibn-isa-al-rabai
  name:
    ar: البديع في النحو لعلي بن عيسى الربعي
    en: al-Badi fi al-Nahw li-Ali ibn Isa al-Raba'i
    translit: al-Badīʻ fī al-naḥw li-ʻAlī ibn ʻĪsá al-Rabaʻī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 1/172
      for:
        - author
      says:
        name: البديع
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-ala-khata-ibn-jinni
  name:
    ar: التنبيه على خطأ ابن جني في تفسير شعر المتنبي
    en: al-Tanbih ala Khata Ibn Jinni fi Tafsir Shi'r al-Mutanabbi
    translit: al-Tanbīh ʻalá khaṭaʼ Ibn Jinnī fī tafsīr shiʻr al-Mutanabbī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
  review:
    status: model-labelled
