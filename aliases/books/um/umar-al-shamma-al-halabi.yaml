- id: fath-al-mannan
  name:
    ar: فتح المنان في تخميس رائية الشيخ علوان
    en: Fath al-Mannan fi Takhmis Ra'iyyat al-Shaykh Alwan
    translit: Fatḥ al-Mannān fī takhmīs Rāʼīyat al-Shaykh ʻAlwān
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-wasnan
  name:
    ar: تنبيه الوسنان إلى شعب الإيمان
    en: Tanbih al-Wasnan ila Shu'ab al-Iman
    translit: Tanbīh al-wasnān ilá shuʻab al-īmān
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/488
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: idah
      at: 1/328
      for:
        - name
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muharrik-himam-al-qasirin
  name:
    ar: محرك همم القاصرين بذكر الأئمة المجتهدين المتعبدين
    en: Muharrik Himam al-Qasirin bi-Dhikr al-A'imma al-Mujtahidin al-Muta'abbidin
    translit: Muḥarrik himam al-qāṣirīn bi-dhikr al-aʼimmah al-mujtahidīn al-mutaʻabbidīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1614
      for:
        - name
        - author
    - work: hadiyya
      at: 1/795
      for:
        - name
        - author
    - work: kahhala
      at: 7/274
      for:
        - name
        - author
  review:
    status: model-labelled
