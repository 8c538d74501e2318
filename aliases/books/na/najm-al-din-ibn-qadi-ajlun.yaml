- id: nasihat-al-ahbab
  name:
    ar: نصيحة الأحباب في لبس فرو السنجاب
    en: Nasihat al-Ahbab fi Lubs Farw al-Sinjab
    translit: Naṣīḥat al-aḥbāb fī lubs farw al-sinjāb
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1957
      for:
        - name
        - author
    - work: hadiyya
      at: 2/207
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mughni-al-raghibin
  name:
    ar: مغني الراغبين في شرح منهاج الطالبين
    en: Mughni al-Raghibin fi Sharh Minhaj al-Talibin
    translit: Mughnī al-rāghibīn fī sharḥ Minhāj al-ṭālibīn
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: hadiyya
      at: 2/207
      for:
        - name
        - author
    - work: kahhala
      at: 10/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-fi-zawaid-al-rawda
  name:
    ar: التاج في زوائد الروضة على المنهاج
    en: al-Taj fi Zawa'id al-Rawda ala al-Minhaj
    translit: al-Tāj fī zawāʼid al-Rawḍah ʻalá al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/207
      for:
        - name
        - author
    - work: kahhala
      at: 10/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badi-al-maani-fi-sharh-aqidat-al-shaybani
  name:
    ar: بديع المعاني في شرح عقيدة الشيباني
    en: Badi al-Ma'ani fi Sharh Aqidat al-Shaybani
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/223
      for:
        - name
        - author
    - work: hadiyya
      at: 2/207
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled
