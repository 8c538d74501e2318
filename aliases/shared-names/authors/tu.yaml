- names:
    - الطوسي
    - al-Tusi
  type: author
  ask:
    - al-shaykh-al-tusi
    - nasir-al-din-al-tusi
    - abu-nasr-al-sarraj

- names:
    - الحسين بن علي بن محمد
  type: author
  ask:
    - al-tughrai
    - abu-al-futuh-al-razi

- names:
    - محمد بن عبد الملك بن محمد
  type: author
  default: ibn-tufayl
  others:
    - ibn-al-sarraj-al-shantarini
    - abu-abd-allah-al-tabban
  reason: This author is much better known than the others of that name.

- names:
    - ابن التركماني
  type: author
  ask:
    - ibn-al-turkumani
    - taj-al-din-ibn-al-turkumani
