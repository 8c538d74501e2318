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
