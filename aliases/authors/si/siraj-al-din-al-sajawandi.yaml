id: siraj-al-din-al-sajawandi
name:
  ar: سراج الدين السجاوندي
  en: Siraj al-Din al-Sajawandi
  translit: Sirāj al-Dīn al-Sajāwandī
died: about 600
prominence: 3
school: hanafi
tradition: sunni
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
note: Hanafi writer on inheritance law, not the Quran scholar Ibn Tayfur al-Sajawandi.
review:
  status: model-labelled
