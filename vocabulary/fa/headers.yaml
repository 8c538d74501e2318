name:
  - نام

died:
  - وفات

born:
  - تولد
