- id: juhd-al-muqill-al-qasir
  name:
    ar: جهد المقل القاصر في نصرة الشيخ عبد القادر
    en: Juhd al-Muqill al-Qasir fi Nusrat al-Shaykh Abd al-Qadir
    translit: Juhd al-muqill al-qāṣir fī nuṣrat al-Shaykh ʻAbd al-Qādir
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/317
      for:
        - name
        - author
    - work: idah
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 8/259
      for:
        - name
        - author
    - work: tdv
      at: misnavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarf-al-himma
  name:
    ar: صرف الهمة إلى شرح الذمة
    en: Sarf al-Himma ila Sharh al-Dhimma
    translit: Ṣarf al-himmah ilá sharḥ al-dhimmah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/317
      for:
        - name
        - author
    - work: idah
      at: 2/67
      for:
        - name
        - author
    - work: kahhala
      at: 8/259
      for:
        - name
        - author
  review:
    status: model-labelled
