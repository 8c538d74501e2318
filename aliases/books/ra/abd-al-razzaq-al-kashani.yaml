- id: istilahat-al-sufiyya
  name:
    ar: اصطلاحات الصوفية
    en: Istilahat al-Sufiyya
    translit: Iṣṭilāḥāt al-Ṣūfīyah
  genres:
    - sufism
    - dictionaries
  prominence: 3
  aliases:
    english-title:
      - A Glossary of Sufi Technical Terms
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawilat-al-quran-li-al-kashani
  name:
    ar: تأويلات القرآن
    en: Ta'wilat al-Qur'an
  genres:
    - tafsir
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن عربي
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashh-al-zulal
  name:
    ar: رشح الزلال في شرح الألفاظ المتداولة بين أرباب الأذواق والأحوال
    en: Rashh al-Zulal fi Sharh al-Alfaz al-Mutadawala bayna Arbab al-Adhwaq wa-l-Ahwal
    translit: Rashḥ al-zulāl fī sharḥ al-alfāẓ al-mutadāwalah bayna arbāb al-adhwāq wa-al-aḥwāl
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
    - work: idah
      at: 1/573
      for:
        - name
        - author
    - work: kahhala
      at: 5/215
      for:
        - author
    - work: tdv
      at: kasani-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-ilam
  name:
    ar: لطائف الإعلام في إشارات أهل الإلهام
    en: Lata'if al-I'lam fi Isharat Ahl al-Ilham
    translit: Laṭāʼif al-iʻlām fī ishārāt ahl al-ilhām
  attribution: disputed
  attribution_note: It is also ascribed to Sa'id al-Din al-Farghani, and modern scholars doubt that it is al-Kashani's.
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1552
      for:
        - author
    - work: hadiyya
      at: 1/567
      for:
        - author
    - work: kahhala
      at: 5/215
      for:
        - author
  review:
    status: model-labelled

- id: sharh-manazil-al-sairin-li-abd-al-razzaq-al-kashani
  name:
    ar: شرح منازل السائرين لعبد الرزاق الكاشاني
    en: Sharh Manazil al-Sa'irin li-Abd al-Razzaq al-Kashani
    translit: Sharḥ Manāzil al-sāʼirīn li-ʻAbd al-Razzāq al-Kāshānī
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - manazil-al-sairin
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
    - work: kahhala
      at: 5/215
      for:
        - name
        - author
    - work: tdv
      at: kasani-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-qada-wa-al-qadar-li-abd-al-razzaq-al-kashani
  name:
    ar: رسالة في القضاء والقدر لعبد الرزاق الكاشاني
    en: Risala fi al-Qada wa-l-Qadar li-Abd al-Razzaq al-Kashani
    translit: Risālah fī al-qaḍāʼ wa-al-qadar li-ʻAbd al-Razzāq al-Kāshānī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/883
      for:
        - name
        - author
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
    - work: tdv
      at: kasani-abdurrezzak
      for:
        - name
        - author
  review:
    status: model-labelled
