- id: al-taliqa-al-qadi-husayn
  name:
    ar: التعليقة للقاضي حسين
    en: al-Ta'liqa li-l-Qadi Husayn
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 17812
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0462QadiHusaynMarwarudhi.Tacliqa
  sources:
    - work: shamela
      at: "17812"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-furu-ibn-al-haddad-li-al-qadi-husayn
  name:
    ar: شرح فروع ابن الحداد للقاضي حسين
    en: Sharh Furu Ibn al-Haddad li-l-Qadi Husayn
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muwalladat-li-ibn-al-haddad-al-misri
  sources:
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: kahhala
      at: 4/45
      for:
        - name
        - author
    - work: tdv
      at: merverruzi-ebu-ali
      for:
        - name
        - author
  review:
    status: model-labelled
