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
