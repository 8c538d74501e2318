- id: urwat-al-tawthiq
  name:
    ar: عروة التوثيق في النار والحريق
    en: Urwat al-Tawthiq fi al-Nar wa-l-Hariq
    translit: ʻUrwat al-tawthīq fī al-nār wa-al-ḥarīq
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - author
    - work: kahhala
      at: 8/299
      for:
        - name
        - author
    - work: tdv
      at: kastallani-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takrim-al-maisha
  name:
    ar: تكريم المعيشة في تحريم الحشيشة
    en: Takrim al-Ma'isha fi Tahrim al-Hashisha
    translit: Takrīm al-maʻīshah fī taḥrīm al-ḥashīshah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/470
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: tdv
      at: kastallani-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatmim-al-takrim-li-ma-fi-al-hashish-min-al-tahrim
  name:
    ar: تتميم التكريم لما في الحشيش من التحريم
    en: Tatmim al-Takrim li-ma fi al-Hashish min al-Tahrim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/299
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 1/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irtifa-al-rutba-bi-l-libas-wa-l-suhba
  name:
    ar: ارتفاع الرتبة باللباس والصحبة
    en: Irtifa al-Rutba bi-l-Libas wa-l-Suhba
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/299
      for:
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasilat-al-ibad-fi-fadilat-al-jihad
  name:
    ar: وسيلة العباد في فضيلة الجهاد
    en: Wasilat al-Ibad fi Fadilat al-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/707
      for:
        - name
        - author
  review:
    status: model-labelled
