- id: isaghuji
  name:
    ar: إيساغوجي
    en: Isaghuji
    translit: Īsāghūjī
  genres:
    - logic
  prominence: 3
  aliases:
    popular-name:
      - متن إيساغوجي
    english-gloss:
      - Isagoge
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: fihrist
      at: work_21161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-hikma
  name:
    ar: هداية الحكمة
    en: Hidayat al-Hikma
    translit: Hidāyat al-ḥikmah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - A Guide to Philosophy
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzil-al-afkar
  name:
    ar: تنزيل الأفكار في تعديل الأسرار
    en: Tanzil al-Afkar fi Ta'dil al-Asrar
    translit: Tanzīl al-afkār fī taʻdīl al-asrār
  genres:
    - logic
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
    - work: tdv
      at: ebheri-esiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-asrar-li-al-abhari
  name:
    ar: زبدة الأسرار للأبهري
    en: Zubdat al-Asrar li-l-Abhari
    translit: Zubdat al-asrār lil-Abharī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: ebheri-esiruddin
      for:
        - name
        - author
    - work: fihrist
      at: work_3140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-haqaiq-fi-tahrir-al-daqaiq
  name:
    ar: كشف الحقائق في تحرير الدقائق
    en: Kashf al-Haqa'iq fi Tahrir al-Daqa'iq
    translit: Kashf al-ḥaqāʼiq fī taḥrīr al-daqāʼiq
  genres:
    - philosophy
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/469
      for:
        - name
        - author
    - work: tdv
      at: ebheri-esiruddin
      for:
        - name
        - author
  review:
    status: model-labelled
