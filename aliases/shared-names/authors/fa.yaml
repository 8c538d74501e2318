- names:
    - علي بن الحسين بن محمد
  type: author
  ask:
    - abu-al-faraj-al-isfahani
    - al-sughdi
    - ali-ibn-al-husayn-al-zaynabi

- names:
    - الفارابي
    - al-Farabi
  type: author
  default: al-farabi
  others:
    - abu-ibrahim-al-farabi
  reason: Al-Farabi alone is the philosopher.

- names:
    - الفوزان
    - al-Fawzan
  type: author
  default: salih-al-fawzan
  others:
    - abd-allah-al-fawzan
  reason: Al-Fawzan alone is Salih al-Fawzan.

- names:
    - علي بن محمد بن الحسين
  type: author
  ask:
    - fakhr-al-islam-al-bazdawi
    - abu-al-fath-al-busti
    - ali-al-habshi

- names:
    - محمد بن عبد الواحد بن محمد
  type: author
  ask:
    - abu-al-faraj-al-darimi
    - muhammad-ibn-abd-al-wahid-al-daqqaq

- names:
    - محمد بن الحسين بن محمد
  type: author
  ask:
    - abu-al-fadl-ibn-al-amid
    - abu-shuja-al-rudhrawari
    - bakr-khwahar-zadah
    - muhammad-ibn-al-husayn-al-zaghuli
    - muhammad-al-harawi
    - ibn-ayn-al-mulk

- names:
    - محمد بن محمد بن علي
  type: author
  ask:
    - abu-al-fath-al-mizzi-al-awfi
    - abu-al-futuh-al-tai
    - muhammad-al-dawudi-al-dimashqi
    - shaykh-al-sharaf-al-ubaydali

- names:
    - محمد بن محمد بن عيسى
  type: author
  ask:
    - ibn-abi-al-fath-al-sufi
    - taqi-al-din-al-balabakki

- names:
    - أحمد بن الحسن بن يوسف
  type: author
  ask:
    - fakhr-al-din-al-jarabardi
    - ahmad-ibn-ardun
    - bayadi-zadah

- names:
    - الفتح بن خاقان
  type: author
  ask:
    - al-fath-ibn-khaqan-al-andalusi
    - al-fath-ibn-khaqan-al-wazir

- names:
    - محمد بن عبيد الله بن محمد
  type: author
  ask:
    - abu-al-fadl-al-balami
    - abu-bakr-ibn-manzur-al-qaysi

- names:
    - محمد بن جعفر بن محمد
  type: author
  ask:
    - abu-al-fath-ibn-al-maraghi
    - ibn-al-najjar-al-kufi

- names:
    - فضل الله بن عبد الحميد
  type: author
  ask:
    - fadl-allah-ibn-abd-al-hamid-al-zawzani
    - majd-al-din-al-kirmani

- names:
    - إبراهيم بن علي بن محمد
  type: author
  ask:
    - ibn-farhun
    - al-qutb-al-misri
    - ibrahim-ibn-ali-al-asbahi

- names:
    - محمد بن الحسين بن علي
  type: author
  ask:
    - abu-al-faraj-ibn-al-dabbagh
    - ibn-muwaffaq-al-shakkaz

- names:
    - الحسين بن محمد بن الحسين بن عبد الله
  type: author
  ask:
    - ibn-fanjawayh
    - husayn-ibn-muhammad-al-habshi
