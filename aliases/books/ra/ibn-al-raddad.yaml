- id: mujibat-al-rahma-wa-azaim-al-maghfira
  name:
    ar: موجبات الرحمة وعزائم المغفرة
    en: Mujibat al-Rahma wa-Aza'im al-Maghfira
    translit: Mūjibāt al-raḥmah wa-ʻazāʼim al-maghfirah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1898
      for:
        - name
        - author
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: kahhala
      at: 1/178
      for:
        - name
        - author
    - work: fihrist
      at: work_2033
      for:
        - name
        - author
  review:
    status: model-labelled
