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
        - author
      says:
        name: جهد المقل القاصر في نصرة الشيخ سيدي عبد القادر
    - work: idah
      at: 1/387
      for:
        - author
      says:
        name: جهد المقل القاصر في نصرة الشيخ سيدي عبد القادر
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

- id: al-istinaba-fi-imamat-al-salat
  name:
    ar: الاستنابة في إمامة الصلاة
    en: al-Istinaba fi Imamat al-Salat
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/259
      for:
        - name
        - author
    - work: hadiyya
      at: 2/317
      for:
        - name
        - author
    - work: idah
      at: 2/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-al-tahqiq-fi-bad-ahl-al-nasab-al-wathiq
  name:
    ar: نتيجة التحقيق في بعض أهل النسب الوثيق
    en: Natijat al-Tahqiq fi Ba'd Ahl al-Nasab al-Wathiq
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/317
      for:
        - author
      says:
        name: كتاب النصر ونتيجة التحقيق في بعض أهل النسب الوثيق
    - work: idah
      at: 2/343
      for:
        - author
      says:
        name: كتاب النصر ونتيجة التحقيق فى بعض اهل النسب الوثيق
  review:
    status: model-labelled
