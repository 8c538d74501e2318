- id: al-arbainiyyat-li-al-qadi-said-al-qummi
  name:
    ar: الأربعينيات للقاضي سعيد القمي
    en: al-Arba'iniyyat li-l-Qadi Sa'id al-Qummi
    translit: al-Arbaʻīnīyāt lil-Qāḍī Saʻīd al-Qummī
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1107QadiSacidQummi.Arbaciniyyat
  sources:
    - work: openiti
      at: 1107QadiSacidQummi.Arbaciniyyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-tawhid-al-saduq-al-qadi-said-al-qummi
  name:
    ar: شرح توحيد الصدوق للقاضي سعيد القمي
    en: Sharh Tawhid al-Saduq li-l-Qadi Sa'id al-Qummi
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-tawhid-al-saduq
  ids:
    openiti: 1107QadiSacidQummi.SharhTawhidSaduq
  sources:
    - work: openiti
      at: 1107QadiSacidQummi.SharhTawhidSaduq
      for:
        - name
        - author
  review:
    status: model-labelled
