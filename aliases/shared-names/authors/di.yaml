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
  default: ibn-dizil
  others:
    - ibrahim-al-dunbuli-al-khui
  reason: This author is much better known than the other of that name.
