id: siraj-al-din-al-sajawandi
name:
  ar: سراج الدين السجاوندي
  en: Siraj al-Din al-Sajawandi
died: about 600
prominence: 3
aliases:
  known-as:
    - السجاوندي
  full:
    - محمد بن محمد بن عبد الرشيد
  kunya:
    - أبو طاهر
  laqab:
    - سراج الدين
  nisba:
    - السجاوندي
    - الحنفي
review:
  status: model-labelled
