id: abu-al-najib-al-suhrawardi
name:
  ar: أبو النجيب السهروردي
  en: Abu al-Najib al-Suhrawardi
died: 563
prominence: 3
aliases:
  full:
    - عبد القاهر بن عبد الله بن محمد
  kunya:
    - أبو النجيب
  laqab:
    - ضياء الدين
  nisba:
    - السهروردي
review:
  status: model-labelled
