- names:
    - الدهلوي
    - al-Dihlawi
  type: author
  ask:
    - shah-wali-allah
    - abd-al-haqq-al-dihlawi
    - shah-abd-al-aziz-al-dihlawi
    - shah-ismail-al-dihlawi

- names:
    - الدينوري
    - al-Dinawari
  type: author
  ask:
    - abu-hanifa-al-dinawari
    - abu-bakr-al-dinawari
    - ibn-qutayba

- names:
    - إبراهيم بن الحسين بن علي
  type: author
  ask:
    - ibn-dizil
    - ibrahim-al-dunbuli-al-khui
