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
  ask:
    - ibn-tufayl
    - ibn-al-sarraj-al-shantarini
    - abu-abd-allah-al-tabban

- names:
    - ابن التركماني
  type: author
  ask:
    - ibn-al-turkumani
    - taj-al-din-ibn-al-turkumani

- names:
    - محمد بن علي بن أحمد
  type: author
  ask:
    - ibn-tulun-al-salihi
    - shams-al-din-al-dawudi
    - abu-bakr-al-udfuwi
    - muhammad-al-harfushi
    - muhibb-al-din-al-mahalli
