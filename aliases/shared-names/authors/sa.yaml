- names:
    - ابن السمعاني
    - Ibn al-Sam'ani
  type: author
  ask:
    - abu-al-muzaffar-al-samani
    - abu-sad-al-samani

- names:
    - الصابوني
    - al-Sabuni
  type: author
  ask:
    - muhammad-ali-al-sabuni
    - abu-uthman-al-sabuni

- names:
    - السعدي
    - al-Sa'di
    - Saadi
  type: author
  ask:
    - abd-al-rahman-al-sadi
    - sadi-al-shirazi
    - abd-al-rahman-al-sadi-al-tinbukti

- names:
    - السهارنفوري
    - al-Saharanfuri
    - Saharanpuri
  type: author
  ask:
    - khalil-ahmad-al-saharanfuri
    - ahmad-ali-al-saharanfuri

- names:
    - السجاوندي
    - al-Sajawandi
  type: author
  ask:
    - siraj-al-din-al-sajawandi
    - ibn-tayfur-al-sajawandi

- names:
    - السخاوي
    - al-Sakhawi
  type: author
  default: shams-al-din-al-sakhawi
  others:
    - alam-al-din-al-sakhawi
  reason: Outside the study of the readings, al-Sakhawi alone is Ibn Hajar's student.

- names:
    - السمعاني
    - al-Sam'ani
  type: author
  ask:
    - abu-sad-al-samani
    - abu-al-muzaffar-al-samani

- names:
    - السمرقندي
    - al-Samarqandi
  type: author
  ask:
    - abu-al-layth-al-samarqandi
    - ala-al-din-al-samarqandi

- names:
    - الصنعاني
    - al-San'ani
  type: author
  ask:
    - al-amir-al-sanani
    - abd-al-razzaq-al-sanani

- names:
    - ابن الحداد
  type: author
  ask:
    - said-ibn-al-haddad
    - ibn-al-haddad-al-misri
    - ibn-al-haddad-al-wadi-ashi

- names:
    - الحسن بن محمد بن الحسن
  type: author
  ask:
    - al-saghani
    - al-hasan-al-rassas
    - hasan-al-saqqa

- names:
    - ابن الصباغ
  type: author
  ask:
    - ibn-al-sabbagh-al-shafii
    - ibn-al-sabbagh-al-maliki

- names:
    - محمد صالح بن عبد الله
  type: author
  ask:
    - muhammad-salih-kashfi-al-tirmidhi
    - muhammad-salih-turun-al-qaysari

- names:
    - ابن سماعة
  type: author
  ask:
    - muhammad-ibn-samaa
    - al-hasan-ibn-muhammad-ibn-samaa

- names:
    - سعيد بن محمد بن أحمد
  type: author
  ask:
    - said-al-afghani
    - said-al-samman

- names:
    - أحمد بن محمد بن الحسن
  type: author
  ask:
    - al-sanawbari
    - al-marzuqi
    - ahmad-ibn-muhammad-al-haymi
    - ibn-al-sharqi
    - taj-al-umana-ibn-asakir

- names:
    - محمد بن سعد
    - Muhammad ibn Sa'd
  type: author
  default: ibn-sad
  others:
    - muhammad-ibn-sad-al-dibaji
  reason: Biographers quote the author of the Tabaqat by this name.
